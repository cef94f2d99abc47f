function varargout = croupier_with_strings(name, handling, inputs)
  % Call a function that knows only characters and cells. vocabulary.py gives each function its handling:
  %   array    the first input is an array to rearrange      sets  so are the first two
  %   edit     text in the results becomes strings           read  the results stay as they are
  %   options  strings may name options, and nothing more is known
  leads = isstring(inputs{1});
  arrays = 0;
  if strcmp(handling, 'sets')
    arrays = 1:2;
  elseif leads && strcmp(handling, 'array')
    arrays = 1;
  elseif leads && strcmp(handling, 'options')
    croupier_lacks(sprintf('`%s` of a string', croupier_spelling(name)));
  end
  for k = arrays(arrays > 0)
    if isnumeric(inputs{k}) && ~isempty(inputs{k})
      if isstring(inputs{3 - k})
        croupier_lacks(sprintf('`%s` of strings and numbers', name));
      end
      continue
    end
    inputs{k} = cellstr(string(inputs{k}));
  end
  inputs = croupier_plain_cells(inputs);
  [varargout{1:nargout}] = feval(name, inputs{:});
  if any(arrays) || leads && strcmp(handling, 'edit')
    varargout = cellfun(@as_strings, varargout, 'UniformOutput', false);
  end
end

function value = as_strings(value)
  if ischar(value) || iscellstr(value)
    value = string(value);
  elseif iscell(value)
    value = cellfun(@as_strings, value, 'UniformOutput', false);
  end
end
