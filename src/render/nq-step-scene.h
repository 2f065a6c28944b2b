/* The board at one step of the search. */

#pragma once

#include "core/lesson/nq-stepper.h"
#include "render/nq-scene.h"

NqScene *nq_scene_new_for_step (const NqStepper *stepper);
