#include "support/test-loop.h"

void
test_count_call (guint *count)
{
  ++*count;
}

void
test_spin (guint milliseconds)
{
  guint n_calls = 0;

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) test_count_call, &n_calls);
  while (n_calls == 0)
    g_main_context_iteration (NULL, TRUE);
}
