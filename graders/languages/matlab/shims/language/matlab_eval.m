function varargout = matlab_eval(code)
  program = croupier_program();
  words = regexp(code, '\w+', 'match');
  if any(code == '"') || any(ismember(words, croupier_spelling(program.files)))
    croupier_lacks('`eval` of code with strings or with the program''s own functions');
  end
  croupier_doubt('the code given to `eval` runs as Octave''s, not as MATLAB''s');
  [varargout{1:nargout}] = evalin('caller', code);
end
