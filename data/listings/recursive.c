/* N queens, by recursion. */
#include <stdio.h>
#include <stdlib.h>

#define N 8

/* The row of each column's queen. */
int queen[N];

/* Prints the rows, counted from 1. */
void print_board(void) {
  printf("%d", queen[0] + 1);
  for (int c = 1; c < N; c++)
    printf(" %d", queen[c] + 1);
  printf("\n");
}

int attack(int row, int col) {
  for (int c = 0; c < col; c++) {
    int r = queen[c];
    if (row == r)
      return 1;
    if (abs(row - r) == abs(col - c))
      return 1;
  }
  return 0;
}

void decide_position(int col) {
  for (int row = 0; row < N; row++)
    if (!attack(row, col)) {
      queen[col] = row;
      if (col == N - 1)
        print_board();
      else
        decide_position(col + 1);
    }
}

int main(void) {
  decide_position(0);
  return 0;
}
