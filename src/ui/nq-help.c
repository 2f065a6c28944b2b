#include "ui/nq-help.h"

#include "config.h"
#include "ui/nq-compat.h"

#include <glib/gi18n.h>

static const NqShortcutRow shortcuts[] = {
  { N_ ("General") },
  { N_ ("Gallery, Play, Learn or Check"), "<Alt>1...<Alt>4" },
  { N_ ("Smaller or larger board"), "<Control>bracketleft <Control>bracketright" },
  { N_ ("Copy the board as text"), "<Control>c" },
  { N_ ("Copy the board as an image"), "<Control><Shift>c" },
  { N_ ("Export"), "<Control>e" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Present"), "F5" },
  { N_ ("Help"), "F1" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Gallery") },
  { N_ ("All, Unique or Classes"), "<Control>1...<Control>3" },
  { N_ ("Go to a solution"), "<Control>g" },
  { N_ ("Zoom in or out"), "<Control>plus <Control>minus" },
  { N_ ("Fit all in the window"), "<Control>0" },
  { N_ ("Filter"), "<Control>f" },
  { N_ ("Clear the filter"), "<Control><Shift>f" },
  { N_ ("Why so few are unique"), "<Control>y" },
  { N_ ("Open the selected board"), "Return" },
  { N_ ("Previous or next board"), "Left Right" },
  { N_ ("Rotate right or left"), "r <Shift>r" },
  { N_ ("Mirror either way"), "m <Shift>m" },
  { N_ ("Back to the list"), "Escape" },

  { N_ ("Play") },
  { N_ ("Choose a square"), "Left Right Up Down" },
  { N_ ("Place or remove a queen"), "space" },
  { N_ ("Cross out a square"), "x" },
  { N_ ("Empty a square"), "Delete" },
  { N_ ("Carry a queen along"), "<Shift>Left <Shift>Right" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Clear the board"), "<Control>r" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Finish for me"), "<Control><Shift>h" },
  { N_ ("Stop a long search"), "Escape" },
  { N_ ("Puzzles"), "<Control>n" },
  { N_ ("Next puzzle"), "n" },

  { N_ ("Learn") },
  { N_ ("Play or pause"), "space" },
  { N_ ("Step back or forward"), "Left Right" },
  { N_ ("Previous or next backtrack"), "<Shift>Left <Shift>Right" },
  { N_ ("Previous or next solution"), "Page_Up Page_Down" },
  { N_ ("Start or end of the search"), "Home End" },
  { N_ ("Faster or slower"), "plus minus" },
  { N_ ("Larger or smaller text"), "<Control>plus <Control>minus" },
  { N_ ("Stack, code, tree or counters"), "1...4" },
  { N_ ("Predict the next move"), "q" },
  { N_ ("Predict a queen or a backtrack"), "Return BackSpace" },
  { N_ ("Why backtracking"), "w" },

  { N_ ("Check") },
  { N_ ("Check the clipboard"), "<Control>v" },
  { N_ ("Check files"), "<Control>o" },
  { N_ ("Check a folder"), "<Control><Shift>o" },
  { N_ ("Check again"), "<Control>r" },
  { N_ ("Check a folder"), "<Control><Shift>o" },
  { N_ ("Check again"), "<Control>r" },
  { N_ ("Back to the files"), "Escape" },
  { N_ ("All, wrong, repeated or missing"), "<Control>1...<Control>4" },
  { NULL },
};

void
nq_show_shortcuts (GtkWindow *parent)
{
  nq_compat_show_shortcuts (parent, shortcuts);
}

void
nq_show_about (GtkWindow *parent)
{
  /* Not "license-type", whose text has a link. GTK 4.22 can leave such a label in its
   * accessibility cache, and then crashes if a screen reader starts after the dialog has closed. */
  nq_compat_show_about (
      parent, "application-name", _ ("N-Queens"), "application-icon", NQ_APP_ID, "version",
      NQ_VERSION, "developer-name", _ ("The N-Queens contributors"), "license",
      _ ("N-Queens is under the MIT licence, and comes with no warranty."), "comments",
      _ ("Place N queens on an N×N board so that none attacks another. Max Bezzel posed the puzzle in 1848, and Franz Nauck published all 92 solutions in 1850."),
      NULL);
}
