function croupier_dialog(name)
  % A dialog is played at the terminal. That can earn a pass, but is too unlike a window to justify a fail.
  croupier_ask(sprintf('lacks `%s` opens a window, which was played as text', name), 0);
end
