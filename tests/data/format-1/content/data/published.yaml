format: 1
the v3 paper:
  heldout.S.mean_loss: 93 cp
