format: 1
title: Reference
subtitle: The pages that must not change by accident
author: Viveka Press
solutions: back
cover:
  position: spielmann-kramer-1928
  back: A few positions, exercises and a game, in three editions.
