"""The guide's terms, as `python -m tools.trainer.spider_guide` has fitted them."""

TURNING = (
    591,
    152,
    443,
    -73,
    -248,
    775,
    -28,
    333,
    -13,
    46,
    -49,
    161,
    190,
    255,
    -434,
    -306,
    -17,
    -722,
)
DEALING = (184, 206, 364, -308, 189, 689, -29, 419, 1, 0, 233, 159, 56, 74, -206, -362, -20, -91)
