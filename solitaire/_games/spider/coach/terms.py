"""The guide's terms, as `python -m tools.trainer.spider_guide` has fitted them."""

TURNING = (637, 165, 391, -78, -253, 785, -31, 278, -15, 61, -92, 153, 182, 268, -383, -250, -21)
DEALING = (206, 206, 373, -344, 174, 698, -27, 439, 0, 4, 228, 106, 52, 106, -183, -383, -17)
