#include "render/nq-coordinates.h"

#define MIN_LABEL_PITCH 11

void
nq_paint_coordinates (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                      const NqPalette *palette, NqCoordinates coordinates)
{
  g_autoptr (PangoLayout) layout = nq_text_layout_new (cr);
  int step = 1;

  while (step * frame->cell < MIN_LABEL_PITCH * (scene->size >= 100 ? 3 : 1))
    step *= step % 10 == 0 || step == 5 ? 2 : 5;

  NqTextStyle style = { MIN (NQ_COORDINATE_SHARE * frame->gutter, 0.7 * step * frame->cell)
                            / (scene->size >= 100 ? 1.3 : 1),
                        FALSE, PANGO_ALIGN_CENTER };

  for (int i = step - 1; i < scene->size; i += step)
    {
      NqBox box = nq_board_frame_get_box (frame, (NqSquare){ i, i });
      double width = step * frame->cell;

      nq_set_color (cr, palette->ink, palette->faint);
      style.is_bold = FALSE;
      nq_show_line (cr, layout, nq_row_label (i, scene->size, coordinates).text,
                    (NqBox){ frame->x - frame->gutter, box.y, frame->gutter, box.height }, style);

      style.is_bold = i == scene->active_column;
      if (style.is_bold)
        nq_set_color (cr, palette->accent, 1);
      nq_show_line (cr, layout, nq_column_label (i, coordinates).text,
                    (NqBox){ box.x + (box.width - width) / 2, frame->y + scene->size * frame->cell,
                             width, frame->gutter },
                    style);
    }
}
