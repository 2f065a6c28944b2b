#include "ui/check/nq-check-text.h"

#include "config.h"
#include "core/text/nq-text.h"
#include "ui/check/nq-marked-view.h"
#include "ui/check/nq-text-scroller.h"
#include "ui/nq-compat.h"

#include <glib/gi18n.h>
#include <string.h>

/* Wrapping would spoil a grid, so only a part with a line longer than this wraps. */
#define MAX_UNWRAPPED_BYTES 240

#define NO_PART G_MAXUINT

struct _NqCheckText
{
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *pager;
  GtkLabel *range;

  NqReview *review;
  NqTextScroller *scroller;

  NqSubmission *shown;
  guint part;
  GArray *lines; /* the line of each paragraph */
  gboolean is_moving_cursor;
};

G_DEFINE_FINAL_TYPE (NqCheckText, nq_check_text, ADW_TYPE_BIN)

static const NqTranscript *
get_transcript (NqCheckText *self)
{
  if (self->shown == NULL)
    return NULL;
  return nq_submission_get_transcript (self->shown);
}

static guint
get_line_at (NqCheckText *self, const GtkTextIter *iter)
{
  return g_array_index (self->lines, guint, gtk_text_iter_get_line (iter));
}

static GtkTextIter
get_cursor (NqCheckText *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  return cursor;
}

/* The start of @line or of the next that is shown, or else the end. */
static GtkTextIter
find_line (NqCheckText *self, guint line)
{
  GtkTextIter iter;
  guint paragraph = 0;

  while (paragraph < self->lines->len && g_array_index (self->lines, guint, paragraph) < line)
    paragraph++;
  gtk_text_buffer_get_iter_at_line (self->buffer, &iter, paragraph);
  return iter;
}

static void
outline_choice (NqCheckText *self)
{
  NqMarkedView *view = NQ_MARKED_VIEW (self->view);
  NqFinding *finding = nq_review_get_finding (self->review);
  guint line = nq_review_get_line (self->review);

  if (finding != NULL)
    nq_marked_view_set_choice (view, nq_finding_get_line (finding),
                               nq_finding_get_last_line (finding));
  else
    nq_marked_view_set_choice (view, line, line);
}

static gboolean
has_long_line (const char *text)
{
  for (gsize length = 0; *text != '\0'; text++)
    {
      length = *text == '\n' ? 0 : length + 1;
      if (length > MAX_UNWRAPPED_BYTES)
        return TRUE;
    }
  return FALSE;
}

static void
update_pager (NqCheckText *self)
{
  guint n_parts = nq_transcript_get_n_parts (get_transcript (self));
  /* Translators: a long text is shown a part at a time. */
  g_autofree char *range =
      g_strdup_printf (_ ("Part %s of %s"), NQ_GROUPED (self->part + 1), NQ_GROUPED (n_parts));

  gtk_label_set_text (self->range, range);
  gtk_widget_set_visible (self->pager, n_parts > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "text.previous-part", self->part > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "text.next-part", self->part + 1 < n_parts);
}

static void
fill_buffer (NqCheckText *self, const char *text)
{
  GtkTextIter start;

  self->is_moving_cursor = TRUE;
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  self->is_moving_cursor = FALSE;
  gtk_text_view_set_wrap_mode (self->view,
                               has_long_line (text) ? GTK_WRAP_WORD_CHAR : GTK_WRAP_NONE);
}

static void
show_part (NqCheckText *self, guint part)
{
  if (part == self->part)
    return;

  g_autofree char *text = nq_transcript_get_part (get_transcript (self), part, self->lines);

  self->part = part;
  fill_buffer (self, text);
  update_pager (self);
  nq_marked_view_set_lines (NQ_MARKED_VIEW (self->view), self->shown, self->lines);
}

static gboolean
is_in_view (NqCheckText *self, guint line)
{
  GtkTextIter iter = find_line (self, line);

  return nq_text_scroller_shows (self->scroller, &iter);
}

static guint
get_top_line (NqCheckText *self)
{
  GtkTextIter top = nq_text_scroller_get_top (self->scroller);

  return get_line_at (self, &top);
}

/* A text that was loaded again stays scrolled to where it was. */
static void
show_submission (NqCheckText *self, NqSubmission *submission)
{
  guint top = 1;

  if (get_transcript (self) != NULL && submission != NULL
      && nq_submission_has_same_origin (submission, self->shown))
    top = get_top_line (self);

  g_set_object (&self->shown, submission);
  self->part = NO_PART;
  if (get_transcript (self) == NULL)
    {
      nq_marked_view_set_lines (NQ_MARKED_VIEW (self->view), NULL, NULL);
      fill_buffer (self, "");
      return;
    }

  show_part (self, nq_transcript_find_part (get_transcript (self), top));

  GtkTextIter iter = find_line (self, top);

  nq_text_scroller_go_to (self->scroller, &iter, 0);
}

static void
go_to_line (NqCheckText *self, guint line)
{
  guint part = nq_transcript_find_part (get_transcript (self), line);
  NqFinding *finding = nq_review_get_finding (self->review);
  guint last_line = finding != NULL ? nq_finding_get_last_line (finding) : line;
  gboolean is_seen = part == self->part && is_in_view (self, line) && is_in_view (self, last_line);

  show_part (self, part);

  GtkTextIter iter = find_line (self, line);

  self->is_moving_cursor = TRUE;
  gtk_text_buffer_place_cursor (self->buffer, &iter);
  self->is_moving_cursor = FALSE;
  if (!is_seen)
    nq_text_scroller_go_to (self->scroller, &iter, 0.3);
}

static void
follow_review (NqCheckText *self)
{
  NqSubmission *submission = nq_review_get_submission (self->review);
  guint line = nq_review_get_line (self->review);

  if (submission != self->shown)
    show_submission (self, submission);
  if (get_transcript (self) == NULL)
    return;

  if (line > 0 && !self->is_moving_cursor)
    go_to_line (self, line);
  outline_choice (self);
}

static void
on_mark_set (NqCheckText *self, const GtkTextIter *iter, GtkTextMark *mark)
{
  if (self->is_moving_cursor || mark != gtk_text_buffer_get_insert (self->buffer)
      || get_transcript (self) == NULL)
    return;

  self->is_moving_cursor = TRUE;
  nq_review_select_line (self->review, get_line_at (self, iter));
  self->is_moving_cursor = FALSE;
}

static void
turn_to (NqCheckText *self, guint part, gboolean is_at_end)
{
  GtkTextIter iter;

  show_part (self, part);
  gtk_text_buffer_get_iter_at_line (self->buffer, &iter,
                                    is_at_end ? (int) self->lines->len - 1 : 0);
  gtk_text_buffer_place_cursor (self->buffer, &iter);
  nq_text_scroller_go_to (self->scroller, &iter, is_at_end);
}

/* The keys that move the cursor go on from one part into the next. */
static void
on_move_cursor (NqCheckText *self, GtkMovementStep step, int count, gboolean extends)
{
  if (extends || get_transcript (self) == NULL)
    return;

  guint last_part = nq_transcript_get_n_parts (get_transcript (self)) - 1;
  GtkTextIter cursor = get_cursor (self);
  gboolean is_vertical = step == GTK_MOVEMENT_DISPLAY_LINES || step == GTK_MOVEMENT_PAGES;

  if (step == GTK_MOVEMENT_BUFFER_ENDS && last_part > 0)
    turn_to (self, count > 0 ? last_part : 0, count > 0);
  else if (is_vertical && count > 0 && self->part < last_part
           && !gtk_text_view_forward_display_line (self->view, &cursor))
    turn_to (self, self->part + 1, FALSE);
  else if (is_vertical && count < 0 && self->part > 0 && gtk_text_iter_get_line (&cursor) == 0)
    turn_to (self, self->part - 1, TRUE);
  else
    return;
  g_signal_stop_emission_by_name (self->view, "move-cursor");
}

static void
previous_part_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  turn_to (NQ_CHECK_TEXT (widget), NQ_CHECK_TEXT (widget)->part - 1, FALSE);
}

static void
next_part_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  turn_to (NQ_CHECK_TEXT (widget), NQ_CHECK_TEXT (widget)->part + 1, FALSE);
}

void
nq_check_text_set_review (NqCheckText *self, NqReview *review)
{
  static const char *const signals[] = { "notify::submission", "notify::finding", "notify::line" };

  g_return_if_fail (NQ_IS_CHECK_TEXT (self) && self->review == NULL);

  self->review = g_object_ref (review);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (review, signals[i], G_CALLBACK (follow_review), self,
                             G_CONNECT_SWAPPED);
}

static gboolean
nq_check_text_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_CHECK_TEXT (widget)->view));
}

static void
nq_check_text_dispose (GObject *object)
{
  g_clear_object (&NQ_CHECK_TEXT (object)->scroller);

  G_OBJECT_CLASS (nq_check_text_parent_class)->dispose (object);
}

static void
nq_check_text_finalize (GObject *object)
{
  NqCheckText *self = NQ_CHECK_TEXT (object);

  g_clear_object (&self->review);
  g_clear_object (&self->shown);
  g_array_unref (self->lines);

  G_OBJECT_CLASS (nq_check_text_parent_class)->finalize (object);
}

static void
nq_check_text_class_init (NqCheckTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_check_text_dispose;
  G_OBJECT_CLASS (klass)->finalize = nq_check_text_finalize;
  nq_compat_set_grab_focus (widget_class, nq_check_text_grab_focus);

  gtk_widget_class_install_action (widget_class, "text.previous-part", NULL, previous_part_action);
  gtk_widget_class_install_action (widget_class, "text.next-part", NULL, next_part_action);

  gtk_source_init ();
  g_type_ensure (NQ_TYPE_MARKED_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-text.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckText, view);
  gtk_widget_class_bind_template_child (widget_class, NqCheckText, buffer);
  gtk_widget_class_bind_template_child (widget_class, NqCheckText, pager);
  gtk_widget_class_bind_template_child (widget_class, NqCheckText, range);
  gtk_widget_class_bind_template_callback (widget_class, on_mark_set);
  gtk_widget_class_bind_template_callback (widget_class, on_move_cursor);
}

static void
nq_check_text_init (NqCheckText *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lines = g_array_new (FALSE, FALSE, sizeof (guint));
  self->part = NO_PART;
  self->scroller = nq_text_scroller_new (self->view);

  /* Without a scheme the view has the window's own colours. */
  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self->buffer), NULL);
}
