function [template, values] = croupier_conversions(template, values)
  % The format written out for each value in turn, with %e wherever a number does not suit its conversion, as in MATLAB.
  [found, between] = regexp(template, '%%|%[-+ #\d.*]*l?[diuoxXfeEgGcs]', 'match', 'split');
  if all(strcmp(found, '%%')) || any([between{:}] == '%')
    return
  elseif sum(cellfun('numel', values)) > 10000
    croupier_lacks('printing over 10,000 values at once');
  end
  wanted = regexprep([found{:}], '%%|[^*a-km-zA-Z]', '');
  given = {};
  for value = values
    if isempty(value{1}) || ischar(value{1}) && wanted(mod(numel(given), numel(wanted)) + 1) == 's'
      given(end + 1) = value;
    else
      given = [given, num2cell(double(value{1}(:)'))];
    end
  end
  values = given;
  template = '';
  used = 0;
  while used < numel(values)
    pieces = found;
    for k = find(~strcmp(found, '%%'))
      used += 1 + sum(found{k} == '*');
      if used <= numel(values) && is_unsuited(values{used}, found{k}(end))
        pieces{k} = regexprep(found{k}, 'l?.$', 'e');
      end
    end
    template = [template, interleaved(between, pieces)];
  end
end

function answer = is_unsuited(value, letter)
  answer = ~ischar(value) && isscalar(value) && isfinite(value) ...
           && (value ~= fix(value) && any(letter == 'diuoxXcs') || value < 0 && any(letter == 'uoxXcs'));
end

function text = interleaved(between, pieces)
  parts = [between; pieces, {''}];
  text = [parts{:}];
end
