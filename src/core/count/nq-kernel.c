#include "core/count/nq-kernel.h"

#include "core/board/nq-bits.h"
#include "core/count/nq-lanes.h"

/* A block has one table entry for each bit of a vector. */
#define BLOCK (32 * N_LANES)
#define N_BYTES 4

typedef struct
{
  const guint32 *links;
  const guint32 *signatures;
  int length;
} Run;

/* For each value of each byte of a probe, the block's entries that share no bit with it there. */
typedef struct
{
  Lanes fits[N_BYTES][256];
} Block;

static inline Run
get_run (const NqQuadrants *quadrants, NqSide side, guint32 columns, guint32 rows)
{
  const guint32 *start = &quadrants->run_starts[nq_quadrants_run (quadrants, columns, rows)];

  return (Run){ quadrants->links[side] + start[0], quadrants->signatures[side] + start[0],
                start[1] - start[0] };
}

/* Pairs each placement of the shorter run with a vector of the longer one at a time. */
static inline void
join_runs (Run shorter, Run longer, NqJoin join, NqHalves *halves)
{
  guint32 *links_out = nq_words_reserve (&halves->links, shorter.length * longer.length);
  guint32 *signatures_out = nq_words_reserve (&halves->signatures, shorter.length * longer.length);
  gsize n_joined = 0;

  for (int i = 0; i < longer.length; i += N_LANES)
    {
      Lanes links = lanes_load (longer.links + i);
      Lanes signatures = lanes_load (longer.signatures + i);
      Lanes unfit = lanes_beyond (longer.length - i) | (links & join.taken.links);

      links |= join.taken.links;
      signatures |= join.taken.signature;
      for (int j = 0; j < shorter.length; j++)
        {
          Lanes joined_links = links | shorter.links[j];
          Lanes joined = signatures | shorter.signatures[j];
          Lanes faults = unfit | (links & shorter.links[j]) | (joined & join.off_limits);
          guint n_kept = lanes_keep (signatures_out + n_joined, joined, faults);

          lanes_keep (links_out + n_joined, joined_links, faults);
          n_joined += n_kept;
        }
    }
  halves->links.length += n_joined;
  halves->signatures.length += n_joined;
}

static void
join_quadrants (const NqQuadrants *quadrants, const NqJoin *join, NqHalves *halves)
{
  guint32 whole_quadrant = nq_bits_below (quadrants->half);
  guint32 left_columns = join->columns & whole_quadrant;
  guint32 right_columns = join->columns >> quadrants->half;
  const GArray *row_sets = g_ptr_array_index (quadrants->row_sets, nq_bits_count (left_columns));

  for (guint i = 0; i < row_sets->len; i++)
    {
      guint32 left_rows = g_array_index (row_sets, guint32, i);
      guint32 right_rows = whole_quadrant & ~(left_rows | join->taken_rows);

      if (left_rows & join->taken_rows)
        continue;

      Run left = get_run (quadrants, NQ_SIDE_LEFT, left_columns, left_rows);
      Run right = get_run (quadrants, NQ_SIDE_RIGHT, right_columns, right_rows);
      gboolean left_is_shorter = left.length < right.length;

      join_runs (left_is_shorter ? left : right, left_is_shorter ? right : left, *join, halves);
    }
}

static void
pick_halves (const NqHalves *halves, NqPick pick, NqWords *picked)
{
  const guint32 *all_links = halves->links.data;
  const guint32 *all_signatures = halves->signatures.data;
  int length = halves->signatures.length;
  guint32 *out = nq_words_reserve (picked, length);

  for (int i = 0; i < length; i += N_LANES)
    {
      Lanes signatures = lanes_load (all_signatures + i);
      Lanes wrong_key = (lanes_load (all_links + i) & pick.key_mask) ^ pick.key;
      Lanes faults = wrong_key | (signatures & pick.off_limits) | lanes_beyond (length - i);

      out += lanes_keep (out, pick.upside_down ? NQ_UPSIDE_DOWN (signatures) : signatures, faults);
    }
  picked->length = out - picked->data;
}

static void
narrow_halves (const NqHalves *halves, guint32 key_mask, guint32 key, NqHalves *kept)
{
  const guint32 *all_links = halves->links.data;
  const guint32 *all_signatures = halves->signatures.data;
  int length = halves->signatures.length;
  gsize n_kept = 0;

  kept->links.length = kept->signatures.length = 0;

  guint32 *links_out = nq_words_reserve (&kept->links, length);
  guint32 *signatures_out = nq_words_reserve (&kept->signatures, length);

  for (int i = 0; i < length; i += N_LANES)
    {
      Lanes links = lanes_load (all_links + i);
      Lanes faults = ((links & key_mask) ^ key) | lanes_beyond (length - i);

      lanes_keep (signatures_out + n_kept, lanes_load (all_signatures + i), faults);
      n_kept += lanes_keep (links_out + n_kept, links, faults);
    }
  kept->links.length = kept->signatures.length = n_kept;
}

/* Sets @kept, which may be @words itself, to the words that equal @value under @mask. */
static void
keep_words (const NqWords *words, guint32 mask, guint32 value, NqWords *kept)
{
  int length = words->length;

  kept->length = 0;

  guint32 *out = nq_words_reserve (kept, length);
  const guint32 *in = words->data;

  for (int i = 0; i < length; i += N_LANES)
    {
      Lanes lanes = lanes_load (in + i);

      out += lanes_keep (out, lanes, ((lanes & mask) ^ value) | lanes_beyond (length - i));
    }
  kept->length = out - kept->data;
}

/* Transposes the 32×32 bits in each lane, by swapping ever smaller corners. Afterwards vector i
 * holds bit i of every entry. */
static inline void
transpose_bits (Lanes planes[32])
{
  guint32 mask = 0x0000ffff;

#pragma GCC unroll 5
  for (int width = 16; width > 0; width /= 2)
    {
      for (int start = 0; start < 32; start += 2 * width)
        for (int i = start; i < start + width; i++)
          {
            Lanes difference = (planes[i] >> width ^ planes[i + width]) & mask;

            planes[i] ^= difference << width;
            planes[i + width] ^= difference;
          }
      mask ^= mask << width / 2;
    }
}

/* For each value of four bits, the entries that have none of them. */
static inline void
list_nibble_fits (const Lanes planes[4], Lanes fits[16])
{
  fits[0] = ~(Lanes){ 0 };
  for (int bit = 0; bit < 4; bit++)
    for (int value = 0; value < 1 << bit; value++)
      fits[1 << bit | value] = fits[value] & ~planes[bit];
}

/* Missing entries count as zero, which fits every probe. */
static void
fill_block (Block *block, const guint32 *entries, guint n_entries)
{
  Lanes planes[32] = { 0 };

  memcpy (planes, entries, n_entries * sizeof *entries);
  transpose_bits (planes);

  for (int byte = 0; byte < N_BYTES; byte++)
    {
      Lanes low[16], high[16];

      list_nibble_fits (&planes[8 * byte], low);
      list_nibble_fits (&planes[8 * byte + 4], high);
      for (int i = 0; i < 16; i++)
        for (int j = 0; j < 16; j++)
          block->fits[byte][16 * i + j] = high[i] & low[j];
    }
}

static inline Lanes
look_up (const Block *block, guint32 probe)
{
  return block->fits[0][probe & 0xff] & block->fits[1][probe >> 8 & 0xff]
         & block->fits[2][probe >> 16 & 0xff] & block->fits[3][probe >> 24];
}

/* A carry-save adder: adds two bits to each bit of @sum, and returns the carries. */
static inline Lanes
add_bits (Lanes *sum, Lanes a, Lanes b)
{
  Lanes carries = (a & b) | ((a ^ b) & *sum);

  *sum ^= a ^ b;
  return carries;
}

static inline Lanes
add_four_probes (const Block *block, const guint32 *probes, Lanes *ones, Lanes *twos)
{
  Lanes first = add_bits (ones, look_up (block, probes[0]), look_up (block, probes[1]));
  Lanes second = add_bits (ones, look_up (block, probes[2]), look_up (block, probes[3]));

  return add_bits (twos, first, second);
}

/* Counting bits is slow, so the adders boil eight look-ups down to one vector first. */
static guint64
probe_block (const Block *block, const NqWords *probes)
{
  Lanes ones = { 0 }, twos = { 0 }, fours = { 0 }, n_eights = { 0 }, n_rest = { 0 };
  guint i = 0;

  for (; i + 8 <= probes->length; i += 8)
    {
      Lanes first = add_four_probes (block, probes->data + i, &ones, &twos);
      Lanes second = add_four_probes (block, probes->data + i + 4, &ones, &twos);

      n_eights += lanes_count_bits (add_bits (&fours, first, second));
    }
  for (; i < probes->length; i++)
    n_rest += lanes_count_bits (look_up (block, probes->data[i]));

  n_rest += lanes_count_bits (ones) + 2 * lanes_count_bits (twos) + 4 * lanes_count_bits (fours);
  return 8 * lanes_sum (n_eights) + lanes_sum (n_rest);
}

static guint64
match_by_blocks (const NqWords *table, const NqProbes *probes)
{
  guint64 weight_of_probes = probes->once.length + 2 * probes->twice.length;
  guint64 n_pairs = 0;
  Block block;

  for (guint start = 0; start < table->length; start += BLOCK)
    {
      guint n_entries = MIN (BLOCK, table->length - start);

      fill_block (&block, table->data + start, n_entries);
      n_pairs += probe_block (&block, &probes->once) + 2 * probe_block (&block, &probes->twice);
      n_pairs -= (BLOCK - n_entries) * weight_of_probes;
    }
  return n_pairs;
}

/* Moves entries that have @bit from @table to @moved, if that makes no more blocks in all. */
static gboolean
split_table (NqWords *table, guint32 bit, NqWords *moved)
{
  guint last_block = (table->length - 1) % BLOCK + 1;

  keep_words (table, bit, bit, moved);

  guint n_left_over = moved->length % BLOCK >= last_block ? 0 : moved->length % BLOCK;
  if (moved->length == n_left_over)
    return FALSE;

  keep_words (table, bit, 0, table);
  moved->length -= n_left_over;
  memcpy (table->data + table->length, moved->data + moved->length, n_left_over * sizeof (guint32));
  table->length += n_left_over;
  return TRUE;
}

/* Entries that all hold one diagonal need not meet the probes that hold it too. The central
 * diagonals, which are the lowest bits, are held most often and so rule out most. */
static guint64
match_from_bit (NqMatch *match, int depth, int first_bit)
{
  NqWords *table = &match->tables[depth];
  const NqProbes *probes = &match->probes[depth];
  guint64 n_pairs = 0;

  if (probes->once.length + probes->twice.length == 0)
    return 0;

  for (int bit = first_bit; bit < NQ_SIGNATURE_BITS && table->length > BLOCK; bit++)
    {
      if (!split_table (table, 1U << bit, &match->tables[depth + 1]))
        continue;

      keep_words (&probes->once, 1U << bit, 0, &match->probes[depth + 1].once);
      keep_words (&probes->twice, 1U << bit, 0, &match->probes[depth + 1].twice);
      n_pairs += match_from_bit (match, depth + 1, bit + 1);
    }
  return n_pairs + match_by_blocks (table, probes);
}

static guint64
match_halves (NqMatch *match)
{
  return match_from_bit (match, 0, 0);
}

#ifdef NQ_KERNEL_AVX2
const NqKernel nq_kernel_avx2 = { "avx2", join_quadrants, pick_halves, narrow_halves,
                                  match_halves };
#else
const NqKernel nq_kernel_portable = { "portable", join_quadrants, pick_halves, narrow_halves,
                                      match_halves };
#endif
