# The pointer, a multicolour sprite with its tip at the top left. 01 is the outline, and 10 the filling.

const arrow_lines = 15

  data %01000000, %00000000
  data %01010000, %00000000
  data %01100100, %00000000
  data %01100100, %00000000
  data %01101001, %00000000
  data %01101001, %00000000
  data %01101010, %01000000
  data %01101010, %01000000
  data %01101010, %10010000
  data %01101010, %10010000
  data %01101001, %01010000
  data %01100110, %01000000
  data %01010001, %10010000
  data %00000001, %10010000
  data %00000000, %01010000
