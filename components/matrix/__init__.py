"""The scatter matrix and the ranking of predictors."""
