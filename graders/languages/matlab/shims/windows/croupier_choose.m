function choice = croupier_choose(name, question, options)
  croupier_dialog(name);
  options = cellstr(string(options));
  croupier_show(sprintf('\n%s\n', strjoin(cellstr(question)(:)', "\n")));
  for k = 1:numel(options)
    croupier_show(sprintf('  %d) %s\n', k, options{k}));
  end
  do
    choice = str2double(croupier_read_line('Select a menu number: '));
  until any(choice == 1:numel(options))
end
