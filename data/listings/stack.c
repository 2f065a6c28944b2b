/* N queens, with a stack. */
#include <stdio.h>
#include <stdlib.h>

#define N 8

/* The rows of the first top columns. */
int stack[N];
int top = 0;

void push(int row) {
  stack[top++] = row;
}

int pop(void) {
  return stack[--top];
}

/* Prints the rows, counted from 1. */
void print_board(void) {
  printf("%d", stack[0] + 1);
  for (int c = 1; c < N; c++)
    printf(" %d", stack[c] + 1);
  printf("\n");
}

int attack(int row, int col) {
  for (int c = 0; c < col; c++) {
    int r = stack[c];
    if (row == r)
      return 1;
    if (abs(row - r) == abs(col - c))
      return 1;
  }
  return 0;
}

int main(void) {
  int row = 0;
  while (row < N || top > 0)
    if (row == N)
      row = pop() + 1; /* back up */
    else if (!attack(row, top)) {
      push(row);
      row = 0;
      if (top == N) {
        print_board();
        row = pop() + 1; /* go on */
      }
    } else
      row++;
  return 0;
}
