function line = croupier_read_line(prompt)
  % After Octave's own input, every function's file is checked again at its next call. And fgetl waits for a second line.
  croupier_show(prompt);
  croupier_ask('wait', 0);
  line = '';
  key = fread(0, 1);
  while key ~= 10
    line = [line, char(key)];
    key = fread(0, 1);
  end
  if isempty(key)
    error('input: reading user-input failed!');
  end
end
