# The swish of a card on the SID's first voice, and the tunes on its second.

const sid = $d400
const card_voice = sid, tune_voice = sid + 7
const pitch_low = 0, pitch_high = 1, control = 4, attack_decay = 5, sustain_release = 6
const volume = sid + 24
const quiet = 3, loud = 12
const gate = 1, triangle = 16, noise = 128

# Each ending has two tunes: one for your win, and the next for hers.
const gin_tune = 0, undercut_tune = 2, game_tune = 4
const no_tune = -1
const last_tune = 5
const longest_tune = 8

# The border and the band flash with the notes: brightly if you won, darkly if she did.  In: tune, winner, t$
play_tune:
  poke volume, loud
  for i = 0 to longest_tune - 1
    t = tunes%(tune + winner, i)
    if t then
      poke tune_voice + pitch_low, t and 255 : poke tune_voice + pitch_high, t / 256
      poke tune_voice + control, triangle + gate
      # Each winner has two colours, which take turns.
      j = 2 * winner + (i and 1) : poke border, flash(j) : print flash$(j); : gosub show_band
      for j = 1 to 50 + 70 * winner : next   # hers are slower
      poke tune_voice + control, triangle
    end if
  next
  for j = 1 to 150 : next
  poke border, blue : poke volume, quiet
  return

set_up_sound:
  card_control = card_voice + control : swish_on = noise + gate : swish_off = noise   # read faster than digits
  for i = sid to volume : poke i, 0 : next
  poke card_voice + pitch_high, 90 : poke card_voice + attack_decay, $02 : poke card_voice + sustain_release, $02
  poke tune_voice + attack_decay, $09 : poke tune_voice + sustain_release, $a6
  poke volume, quiet
  for j = 0 to 3 : read flash(j), flash$(j) : next
  for tune = 0 to last_tune
    read count : for i = 0 to count - 1 : read tunes%(tune, i) : next
  next
  return

  data 7, "{orng}", 13, "{grn}", 0, "{gry1}", 11, "{blk}"

# Pitches for a PAL machine.
const g3 = 3338, b3 = 4205, c4 = 4455, d4 = 5001, e_flat4 = 5298, f4 = 5947, g4 = 6675
const c5 = 8910, e5 = 11226, g5 = 13350, c6 = 17821

  data 4, c5, e5, g5, c6
  data 4, g4, e_flat4, c4, g3
  data 5, g4, c5, g4, c5, e5
  data 5, e_flat4, d4, e_flat4, d4, c4
  data 8, g4, c5, e5, g5, e5, g5, c6, c6
  data 7, g4, f4, e_flat4, d4, c4, b3, c4
