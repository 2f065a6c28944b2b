#include "ui/learn/nq-lesson-look.h"

#include "ui/widgets/nq-widget.h"

/* Outside Present, text may shrink to this share of the font to fit. */
#define LEAST_TEXT_SCALE 0.75

NqDiagramLook
nq_lesson_get_look (NqLesson *lesson, GtkWidget *widget)
{
  GSettings *settings = nq_workspace_get_settings (nq_lesson_get_workspace (lesson));
  double em = nq_widget_get_text_size (widget);

  return (NqDiagramLook){
    .palette = nq_widget_get_palette (widget),
    .coordinates = nq_lesson_get_coordinates (lesson),
    .text_size = em,
    .program = nq_lesson_get_program (lesson),
    .shows_unreached = g_settings_get_boolean (settings, "learn-whole-tree"),
    .min_text_size = nq_widget_is_presenting (widget) ? em : LEAST_TEXT_SCALE * em,
  };
}
