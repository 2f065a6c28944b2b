/* A vector of words. Keeping some of its lanes is the one step that GCC's vector extensions cannot
 * express, and so the one step with two versions. */

#pragma once

#include <glib.h>
#include <string.h>

#ifdef __AVX2__
#  include <immintrin.h>
#  define N_LANES 8
#else
#  define N_LANES 4
#endif

typedef guint32 Lanes __attribute__ ((vector_size (4 * N_LANES)));
typedef gint32 SignedLanes __attribute__ ((vector_size (4 * N_LANES)));

static inline Lanes
lanes_load (const guint32 *words)
{
  Lanes lanes;

  memcpy (&lanes, words, sizeof lanes);
  return lanes;
}

/* All bits set in each lane from @count on: those past the end of an array. */
static inline Lanes
lanes_beyond (int count)
{
  static const guint32 numbers[] = { 1, 2, 3, 4, 5, 6, 7, 8 };

  return (Lanes) ((SignedLanes) lanes_load (numbers) > count);
}

static inline guint64
lanes_sum (Lanes lanes)
{
  guint64 sum = 0;

  for (int i = 0; i < N_LANES; i++)
    sum += lanes[i];
  return sum;
}

static inline Lanes
lanes_count_bits (Lanes lanes)
{
  lanes -= lanes >> 1 & 0x55555555;
  lanes = (lanes & 0x33333333) + (lanes >> 2 & 0x33333333);
  lanes = (lanes + (lanes >> 4)) & 0x0f0f0f0f;
  return lanes * 0x01010101 >> 24;
}

#ifdef __AVX2__

/* For each set of lanes, the shuffle that brings them to the front. */
static Lanes shuffles[1 << N_LANES];

/* This runs before anything has checked the processor, so it must do without AVX. */
__attribute__ ((constructor, target ("no-avx,no-popcnt"))) static void
list_shuffles (void)
{
  for (guint set = 0; set < G_N_ELEMENTS (shuffles); set++)
    for (guint lane = 0, n_kept = 0; lane < N_LANES; lane++)
      if (set >> lane & 1)
        shuffles[set][n_kept++] = lane;
}

/* Writes the @values whose lane of @faults is zero to @out, and returns how many. It may spoil the
 * rest of a vector's length there. */
static inline guint
lanes_keep (guint32 *out, Lanes values, Lanes faults)
{
  guint set = _mm256_movemask_ps ((__m256) (faults == 0));

  _mm256_storeu_si256 ((__m256i *) out,
                       _mm256_permutevar8x32_epi32 ((__m256i) values, (__m256i) shuffles[set]));
  return __builtin_popcount (set);
}

#else

static inline guint
lanes_keep (guint32 *out, Lanes values, Lanes faults)
{
  guint n_kept = 0;

  for (int i = 0; i < N_LANES; i++)
    {
      out[n_kept] = values[i];
      n_kept += faults[i] == 0;
    }
  return n_kept;
}

#endif
