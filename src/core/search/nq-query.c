#include "core/search/nq-query.h"
