#include "cli/nq-cli.h"

#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");

  const NqCommand *command = argc > 1 ? nq_command_find (argv[1]) : NULL;

  return command != NULL ? nq_command_run (command, argv + 1) : NQ_EXIT_TROUBLE;
}
