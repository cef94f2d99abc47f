function value = input(prompt, mode)
  if nargin == 0
    matlab_error('Not enough input arguments.');
  elseif isobject(prompt)
    prompt = croupier_plain(prompt);
  end
  if ~ischar(prompt)
    matlab_error('The first argument to INPUT must be a character vector or a string scalar.');
  elseif nargin > 1 && ~strcmpi(mode, 's')
    matlab_error('The second argument to INPUT must be ''s''.');
  elseif any(prompt == '\')
    prompt = do_string_escapes(prompt);
  end
  while true
    value = croupier_read_line(prompt);
    if nargin > 1
      return
    elseif all(value == ' ')
      value = [];
      return
    elseif all(isdigit(value))
      value = str2double(value);
      return
    end
    name = regexp(value, '^\s*([A-Za-z]\w*)\s*$', 'tokens', 'once');
    try
      if ~isempty(name) && ~evalin('caller', sprintf('exist(''%s'', ''var'')', name{1}))
        value = constant(name{1});
      else
        value = evalin('caller', as_octave(value));
      end
      return
    catch problem
      printf('Error using input\n%s\n\n', complaint(problem));
    end
  end
end

function value = constant(name)
  % Octave would also take e, I and others of its own.
  if any(strcmp(name, {'exit', 'quit'}))
    croupier_leave();
  elseif ~any(strcmp(name, {'true', 'false', 'pi', 'i', 'j', 'Inf', 'inf', 'NaN', 'nan', 'eps'}))
    error('''%s'' undefined', name);
  end
  value = feval(name);
end

function code = as_octave(typed)
  code = ['(' regexprep(typed, {'"([^"'']*)"', ';\s*$'}, {'string(''$1'')', ''}) ');'];
end

function text = complaint(problem)
  name = regexp(problem.message, '^''(\w+)'' undefined', 'tokens', 'once');
  if isempty(name)
    text = 'Invalid expression.';
  else
    text = sprintf('Unrecognized function or variable ''%s''.', name{1});
  end
end
