"""The Cup: five matches in a row, with favours that are kept from one to the next. One loss ends it."""
