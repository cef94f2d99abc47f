function value = input(prompt, mode)
  while true
    fputs(stdout, do_string_escapes(prompt));
    croupier_ask('wait', 0);
    value = builtin('input', '', 's');
    if nargin > 1, return; end
    if all(isspace(value)), value = []; return; end
    try
      value = evalin('caller', [value ';']);
      return
    catch problem
      disp(problem.message);
    end
  end
end
