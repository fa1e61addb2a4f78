"""What holds the screens and dialogs together: frames, input, menus and the commands behind them."""
