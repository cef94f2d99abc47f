function line = croupier_read_line(prompt)
  croupier_show(prompt);
  croupier_ask('wait', 0);
  line = builtin('input', '', 's');
end
