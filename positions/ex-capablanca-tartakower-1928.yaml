title: Who is still at home?
fen: rn2k2r/ppp1q1pp/3b1n2/5bB1/2P5/2N2N2/PP2BPPP/R2QK2R b KQkq - 3 10
game:
  white: Capablanca, José Raúl
  black: Tartakower, Savielly
  event: Bad Kissingen
  year: 1928
played: Nc6
themes: development
text: |
  With `Nc6` Black brings out his last minor piece and can castle on either side.
