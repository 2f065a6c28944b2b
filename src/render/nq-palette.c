#include "render/nq-palette.h"

static const NqPalette palettes[NQ_N_THEMES] = {
  [NQ_THEME_LIGHT] = { .light_square = 0xe9eef4,
                       .dark_square = 0xbccbdc,
                       .queen = 0x1f2c44,
                       .danger = 0xb8141f,
                       .success = 0x14693f,
                       .accent = 0x1a5fb4,
                       .ink = 0x2e3436,
                       .background = 0xffffff,
                       .faint = 0.62 },
  [NQ_THEME_DARK] = { .light_square = 0x4b5668,
                      .dark_square = 0x353d4b,
                      .queen = 0xf7f0df,
                      .danger = 0xff9088,
                      .success = 0x8ff0a4,
                      .accent = 0x99c1f1,
                      .ink = 0xffffff,
                      .background = 0x242424,
                      .faint = 0.58 },
  [NQ_THEME_CONTRAST_LIGHT] = { .light_square = 0xffffff,
                                .dark_square = 0xbdbdbd,
                                .queen = 0x000000,
                                .danger = 0xa00010,
                                .success = 0x004d25,
                                .accent = 0x0037a0,
                                .ink = 0x000000,
                                .background = 0xffffff,
                                .faint = 0.9,
                                .has_frame = TRUE },
  [NQ_THEME_CONTRAST_DARK] = { .light_square = 0x484848,
                               .dark_square = 0x000000,
                               .queen = 0xffffff,
                               .danger = 0xffa59e,
                               .success = 0x9dffb5,
                               .accent = 0xa8d1ff,
                               .ink = 0xffffff,
                               .background = 0x000000,
                               .faint = 0.9,
                               .has_frame = TRUE },
  [NQ_THEME_PAPER] = { .light_square = 0xffffff,
                       .dark_square = 0xe3e7ec,
                       .queen = 0x1a1f29,
                       .danger = 0xb8141f,
                       .success = 0x14693f,
                       .accent = 0x1a5fb4,
                       .ink = 0x000000,
                       .background = 0xffffff,
                       .faint = 0.65,
                       .has_frame = TRUE },
};

const NqPalette *
nq_palette_get (NqTheme theme)
{
  g_return_val_if_fail (theme < NQ_N_THEMES, &palettes[NQ_THEME_LIGHT]);

  return &palettes[theme];
}
