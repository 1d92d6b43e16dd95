format: 1
title: Viveka
slug: viveka
