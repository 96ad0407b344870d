from regression_explorer.routing import Routes

ROUTES = Routes()
