#include "ui/gallery/nq-symmetry-tour.h"

#include "config.h"
#include "core/search/nq-example.h"
#include "core/text/nq-captions.h"
#include "core/text/nq-symmetry-words.h"
#include "core/text/nq-text.h"
#include "model/nq-follow.h"
#include "ui/grid/nq-tile.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

#define STEP_MS 2200
#define FIRST_STEP_MS 4500
#define MAX_EXAMPLES 3

struct _NqSymmetryTour
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *sentence;
  GtkButton *play_button;
  GtkGrid *images;

  NqDetail *frame;
  NqWorkspace *workspace;
  NqTile *tiles[NQ_N_SYMMETRIES];
  NqCounts counts;
  NqSolution examples[MAX_EXAMPLES];
  guint n_examples;
  guint step; /* eight for each example, and then the sum */
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (NqSymmetryTour, nq_symmetry_tour, ADW_TYPE_BIN)

static void play (NqSymmetryTour *self);

static guint
get_last_step (NqSymmetryTour *self)
{
  return self->n_examples * NQ_N_SYMMETRIES;
}

/* The sum leaves the last example as it ended. */
static guint
get_shown_step (NqSymmetryTour *self)
{
  return MIN (self->step, get_last_step (self) - 1);
}

static NqSolution
get_example (NqSymmetryTour *self)
{
  return self->examples[get_shown_step (self) / NQ_N_SYMMETRIES];
}

static NqSymmetry
get_symmetry (NqSymmetryTour *self)
{
  return self->step % NQ_N_SYMMETRIES;
}

NqSolution
nq_symmetry_tour_get_solution (NqSymmetryTour *self)
{
  return nq_solution_transform (get_example (self), get_symmetry (self));
}

static guint
get_number (NqSymmetryTour *self, NqListing listing, NqSolution solution)
{
  return nq_catalog_get_number (nq_workspace_get_catalog (self->workspace), listing, solution);
}

static void
show_image (NqSymmetryTour *self, const NqClass *class, NqSymmetry symmetry)
{
  NqSolution image = nq_solution_transform (class->members[0].solution, symmetry);
  NqPosition queens = nq_position_from_solution (image);
  guint number = get_number (self, NQ_LISTING_ALL, image);
  gboolean is_reached = symmetry <= get_shown_step (self) % NQ_N_SYMMETRIES;
  g_autoptr (NqScene) scene =
      nq_scene_new_for_position (is_reached ? &queens : &(NqPosition){ image.size });
  g_autofree char *title = nq_caption_solution (number);
  NqCountText short_title = nq_ordinal_to_text (number);
  NqTileContent content = { scene, { title, short_title.text, nq_symmetry_describe (symmetry) } };

  if (!is_reached)
    content = (NqTileContent){
      scene, { "", "" }, .name = nq_symmetry_describe (symmetry), .is_dimmed = TRUE
    };
  else if (!nq_class_has_relation (class, symmetry))
    content.badge = NQ_BADGE_REPEATED;

  nq_tile_set_content (self->tiles[symmetry], &content);
  nq_widget_set_css_class (GTK_WIDGET (self->tiles[symmetry]), "chosen",
                           self->step < get_last_step (self) && symmetry == get_symmetry (self));
}

static void
show_words (NqSymmetryTour *self, const NqClass *class)
{
  g_autofree char *title = nq_caption_why (self->counts.unique);
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u"), self->step + 1, get_last_step (self) + 1);
  g_autofree char *heading = NULL;
  g_autofree char *sentence = NULL;

  if (self->step == get_last_step (self))
    {
      heading = nq_caption_sum (&self->counts);
      sentence = nq_caption_sum_reason (&self->counts);
    }
  else
    {
      heading = nq_caption_class_size (get_number (self, NQ_LISTING_UNIQUE, get_example (self)),
                                       class->n_members);
      sentence = nq_caption_image (
          class, get_symmetry (self),
          get_number (self, NQ_LISTING_ALL, nq_symmetry_tour_get_solution (self)));
    }
  nq_detail_set_title (self->frame, title, place);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->sentence, sentence);
}

static void
show_step (NqSymmetryTour *self)
{
  if (self->n_examples == 0 || get_example (self).size != nq_workspace_get_size (self->workspace))
    return;

  NqBoardView *board = nq_detail_get_board (self->frame);
  NqClass class = nq_solution_get_class (get_example (self));
  g_autoptr (NqScene) scene = nq_scene_new_for_solution (nq_symmetry_tour_get_solution (self));

  nq_board_view_set_scene (board, scene, nq_workspace_get_coordinates (self->workspace));
  nq_board_view_set_axis (board, get_symmetry (self));
  nq_detail_set_can_step (self->frame, self->step > 0, self->step < get_last_step (self));
  show_words (self, &class);
  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    show_image (self, &class, symmetry);
}

static void
go_to (NqSymmetryTour *self, guint step)
{
  self->step = step;
  show_step (self);
  nq_board_view_play_symmetry (nq_detail_get_board (self->frame), get_symmetry (self));
  nq_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->sentence));
}

static void
show_button (NqSymmetryTour *self, const char *icon, const char *name)
{
  gtk_button_set_icon_name (self->play_button, icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  nq_widget_set_accessible_name (GTK_WIDGET (self->play_button), name);
}

static void
pause_tour (NqSymmetryTour *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  show_button (self, "media-playback-start-symbolic", C_ ("tour", "Play"));
}

static void
on_timer (gpointer data)
{
  NqSymmetryTour *self = data;

  self->timer_id = 0;
  go_to (self, self->step + 1);
  if (self->step < get_last_step (self))
    play (self);
  else
    pause_tour (self);
}

static void
play (NqSymmetryTour *self)
{
  self->timer_id = g_timeout_add_once (
      get_symmetry (self) == NQ_SYMMETRY_IDENTITY ? FIRST_STEP_MS : STEP_MS, on_timer, self);
  show_button (self, "media-playback-pause-symbolic", C_ ("tour", "Pause"));
}

static void
on_play_clicked (NqSymmetryTour *self)
{
  if (self->timer_id != 0)
    {
      pause_tour (self);
      return;
    }

  go_to (self, self->step < get_last_step (self) - 1 ? self->step + 1 : 0);
  play (self);
}

static void
on_stepped (NqSymmetryTour *self, int step)
{
  pause_tour (self);
  go_to (self, self->step + step);
}

/* It runs by itself, except for a teacher who is presenting, or where animations are unwanted. */
void
nq_symmetry_tour_start (NqSymmetryTour *self)
{
  int size = nq_workspace_get_size (self->workspace);

  self->counts = *nq_catalog_get_counts (nq_workspace_get_catalog (self->workspace));
  self->n_examples = 0;
  for (guint n_members = NQ_N_SYMMETRIES; n_members > 0 && self->n_examples < MAX_EXAMPLES;
       n_members /= 2)
    {
      self->examples[self->n_examples] = nq_find_first_class (size, n_members);
      self->n_examples += self->examples[self->n_examples].size > 0;
    }

  pause_tour (self);
  go_to (self, 0);
  if (adw_get_enable_animations (GTK_WIDGET (self)) && !nq_widget_is_presenting (GTK_WIDGET (self)))
    play (self);
}

NqDetail *
nq_symmetry_tour_get_frame (NqSymmetryTour *self)
{
  return self->frame;
}

static void
toggle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  on_play_clicked (NQ_SYMMETRY_TOUR (widget));
}

static void
nq_symmetry_tour_unmap (GtkWidget *widget)
{
  pause_tour (NQ_SYMMETRY_TOUR (widget));

  GTK_WIDGET_CLASS (nq_symmetry_tour_parent_class)->unmap (widget);
}

static void
nq_symmetry_tour_finalize (GObject *object)
{
  NqSymmetryTour *self = NQ_SYMMETRY_TOUR (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (nq_symmetry_tour_parent_class)->finalize (object);
}

static void
nq_symmetry_tour_class_init (NqSymmetryTourClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_symmetry_tour_finalize;
  widget_class->unmap = nq_symmetry_tour_unmap;

  gtk_widget_class_install_action (widget_class, "tour.toggle", NULL, toggle_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/gallery/nq-symmetry-tour.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryTour, heading);
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryTour, sentence);
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryTour, play_button);
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryTour, images);
}

static void
nq_symmetry_tour_init (NqSymmetryTour *self)
{
  /* Images that are a half turn apart stand one above the other, so equal pairs do. */
  static const NqSquare places[NQ_N_SYMMETRIES] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 },
                                                    { 2, 0 }, { 2, 1 }, { 3, 0 }, { 3, 1 } };
  static const NqKey keys[] = { { "space", "tour.toggle" }, { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (GTK_WIDGET (self), keys);
  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      self->tiles[symmetry] = nq_tile_new (GTK_ACCESSIBLE_ROLE_IMG);
      gtk_grid_attach (self->images, GTK_WIDGET (self->tiles[symmetry]), places[symmetry].column,
                       places[symmetry].row, 1, 1);
    }
}

NqSymmetryTour *
nq_symmetry_tour_new (NqWorkspace *workspace)
{
  NqSymmetryTour *self = g_object_new (NQ_TYPE_SYMMETRY_TOUR, NULL);

  self->workspace = g_object_ref (workspace);
  self->frame = nq_detail_new (GTK_WIDGET (self));
  nq_detail_show_whole_panel (self->frame);
  g_signal_connect_object (self->frame, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::coordinates", G_CALLBACK (show_step), self,
                           G_CONNECT_SWAPPED);
  nq_follow (workspace, "catalog", "notify::length", G_CALLBACK (show_step), self);
  return self;
}
