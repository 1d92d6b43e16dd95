title: A raid on g7
fen: r1b4r/pp2pkB1/1q1pN2p/2pP4/2n1nP2/8/PPP3PP/RN1QK2R b KQ - 0 14
game:
  event: Rated 1771 against 1787, Lichess
  year: 2026
  result: 1-0
played: Rg8
continued: |
  15. Qh5# 1-0
themes: defence, mate
task: |
  White's bishop has taken on g7 and attacks the rook. Score the ways of saving it, and the captures too.
candidates: Bxe6, Rg8, Rh7
text: |
  Black moved the rook and attacked the bishop with **`14... Rg8??`**, and was mated by **`15. Qh5#`**. `14...
  Rh7?? 15. Qh5+ Kg8 16. Qe8#` takes one move longer.

  The method knows nothing about mate, but it would have saved him all the same. The knight on e6 is loose,
  and it is also the only guard of the bishop. `14... Bxe6` takes it, and after `15. Bxh8 Bf5` his own bishop
  is ready to block the check, while White's is attacked in the corner. After `15. dxe6+ Kxg7` he has taken
  both attackers.
