format: 1
title: Viveka
subtitle: Choosing a chess move by arithmetic
slug: viveka
language: en
revised: "2026-12-31"
# Set these before you publish:
# author:
# publisher:
# year:
# isbn:
# site:
trim: 7x10
board: colour
notation: figurines
solutions: back
copyright: |
  The Viveka method is the work of Sigmoid Vedanta Technologies. This book is an independent account of it,
  and figures taken from their papers are marked as published.
colophon: |
  The Viveka formulas were devised and published by Sigmoid Vedanta Technologies. Where their papers leave
  a case open, this book has made its own choice: pins and checks are ignored in an exchange, ties are shown
  as ties, and the start of the endgame is fixed by the material on the board. The formula of the second
  edition is this project's reconstruction, and not the published weights.

  The prose was written by a language model, which also chose the positions and read the annotations
  against the board. Every marked move was played, every score computed and every marked claim checked by
  machine, by the Viveka Press program that made these pages. No human editor has reviewed the text.

  The positions were analysed by Stockfish, the free engine by the Stockfish developers. Most scores of the
  master games come from public collections in the GitHub repositories ValdemarOrn/Chess,
  DHTMLGoodies/dhtmlchess, pychess/pychess, niklasf/python-chess and marcel/pawn. The third edition adds a
  few well-known games from 1960 to 1982 that are not in the collections used, and their moves were compared
  with other published copies. The club players' games, and the rated games in the study of mistakes, come
  from the public Lichess database (CC0). Winning chances follow the curve used by Lichess.

  The chess pieces were drawn by Colin M. L. Burnett and are used under the BSD licence. The lettering of
  the diagrams is Source Sans 3, and equations are set in STIX Two Math, both under the SIL Open Font Licence.
bibliography:
  - "Sigmoid Vedanta Technologies, *The Viveka score: fitting a mental move-ranking formula to Stockfish*, 2026. The source of the first version and of its published figures."
  - "Sigmoid Vedanta Technologies, *Viveka v3: where to look, then what to play*. The source of the third version, and of what is known of the second."
  - "*What is each chess mistake worth?* The source of the seven kinds of mistake, and of the published figures for them."
  - "theogbob, *MATH-Sigma*, in the GitHub repository theogbob/math-sigma, 2026. The source of the three axioms."
  - "The first Viveka paper names these forerunners, which the curious reader may like to follow up:"
  - "I. A. Horowitz and G. Mott-Smith, *Point Count Chess*, Simon & Schuster, 1960."
  - "A. D. de Groot, *Thought and Choice in Chess*, Mouton, 1965."
  - "L. Kaufman, ‘The evaluation of material imbalances’, *Chess Life*, March 1999."
  - "C. E. Shannon, ‘Programming a computer for playing chess’, *Philosophical Magazine* 41, 1950."
cover:
  position: lasker-bauer-1889
  back: |
    Three moves look playable and the clock is running. Which one?

    This book answers with a sum that you can do in your head. Count what a move takes and what it leaves
    loose, add a few small terms, and play the highest total.

    There are {count positions} positions from real games with the arithmetic worked in full, and
    {count exercises} exercises. An engine's verdict stands beside every table, and a whole chapter shows
    where counting fails and calculation must take over.
