from tests.cli.runner import FAULTS


def test_a_number_or_a_board_is_pasted_and_anything_else_is_explained(window, monkeypatch):
    driver = window("freecell", 1)

    def paste(text):
        monkeypatch.setattr(driver.window, "clipboard", lambda: text)
        driver.keys("Ctrl+V")
        return driver.session.deal

    assert paste(" #11,982\n").number == 11982
    board = paste((FAULTS / "board-by-columns.txt").read_text())
    assert str(board).startswith("3s 5h 3d Th")
    assert paste("") == board
    assert "The clipboard holds no deal." in driver.says()
