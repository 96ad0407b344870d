"""One module a page: its layout, and the function that turns a document into its frame."""
