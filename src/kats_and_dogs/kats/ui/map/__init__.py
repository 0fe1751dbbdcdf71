"""The town as it is drawn, with its panel and animations."""
