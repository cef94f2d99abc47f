function text = croupier_text(value)
  % What MATLAB's disp shows, in a window wide enough for any row. Strings and tables have their own methods.
  if isempty(value) || isa(value, 'croupier_handle')
    text = '';
  elseif ndims(value) > 2
    text = disp(value);
  elseif ischar(value)
    value(:, end + 1) = "\n";
    text = value'(:)';
  elseif isreal(value)
    row = number_format(value)(ones(1, columns(value)), :)';
    text = sprintf([row(:)', '\n'], value.');
  elseif iscell(value)
    text = croupier_grid(cellfun(@cell_text, value, 'UniformOutput', false));
  elseif isstruct(value)
    text = struct_text(value);
  else
    text = evalc('disp(value)');
  end
end

function template = number_format(values)
  finite = double(values(isfinite(values)));
  largest = max([0; abs(finite(:))]);
  if islogical(values)
    template = '%4d';
  elseif isinteger(values)
    template = sprintf('%%%dd', numel(sprintf('%d', largest)) + 3);
  elseif all(finite == fix(finite)) && largest < 1e9
    template = merge(largest < 1000, '%6d', '%12d');
  else
    template = merge(largest < 1000, '%10.4f', '%13.4e');
  end
end

function text = cell_text(value)
  if ischar(value)
    text = ['{' croupier_brief(value) '}'];
  else
    text = ['{[' regexprep(croupier_brief(value), '^[[{](.*)[]}]$', '$1') ']}'];
  end
end

function text = struct_text(value)
  names = fieldnames(value);
  if ~isscalar(value)
    text = sprintf('  %d×%d struct array with fields:\n\n%s', size(value), sprintf('    %s\n', names{:}));
    return
  end
  text = '';
  for name = names'
    text = [text, sprintf('%*s: %s\n', max(cellfun('numel', names)) + 4, name{1}, croupier_brief(value.(name{1})))];
  end
end
