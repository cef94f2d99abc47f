function text = croupier_format(template, varargin)
  % sprintf as MATLAB has it, giving characters.
  if ~ischar(template)
    template = croupier_plain(template);
    if isempty(template) && ~ischar(template)
      croupier_lacks('an empty array as a format');
    elseif ~ischar(template)
      matlab_error('Invalid format.');
    end
  end
  if rows(template) > 1
    template = template(:)';
  end
  if ~all(cellfun('isreal', varargin))
    varargin = plain_values(template, varargin);
  end
  if any(template == '$')
    [template, varargin] = in_numbered_order(template, varargin);
  end
  if any(strfind(template, '\x')) || any(strfind(template, '%c'))
    [template, varargin] = with_wide_characters(template, varargin);
  end
  for k = 1:nargin - 1
    if isnumeric(varargin{k}) && any(varargin{k}(:) ~= abs(fix(varargin{k}(:))))
      [template, varargin] = croupier_conversions(template, varargin);
      break
    end
  end
  try
    text = sprintf([template, ''], varargin{:});  % the '' makes Octave read escapes, wherever the text came from
  catch
    % MATLAB prints as far as the first conversion that it cannot read.
    sound = regexp(template, '^([^%]|%%|%[-+ #\d.*]*l?[diuoxXfeEgGcs])*', 'match', 'once');
    if ~isempty(regexp(template(numel(sound) + 1:end), '^%[-+#\d.*]*(\$|[bthl]+[diuoxX])', 'once'))
      croupier_lacks(sprintf('a conversion in the format `%s`', template));
    end
    text = sprintf([sound, ''], varargin{:});
  end
end

function values = plain_values(template, values)
  if any(cellfun('isclass', values, 'cell') | cellfun('isclass', values, 'struct'))
    matlab_error('fprintf and sprintf are not defined for cell or struct inputs.');
  end
  for k = find(cellfun('isnumeric', values))
    values{k} = real(values{k});
  end
  kinds = conversions(template);
  if ~isempty(kinds) && all(cellfun('numel', values) == 1)
    wanted = kinds(mod(0:numel(values) - 1, numel(kinds)) + 1);
    if any(cellfun('isclass', values, 'string') & wanted ~= 's' & wanted ~= 'c')
      croupier_lacks('a string printed with a conversion for numbers');
    end
  end
  for k = find(cellfun('isclass', values, 'string'))(end:-1:1)
    values = [values(1:k - 1), cellstr(values{k})(:)', values(k + 1:end)];
  end
end

function [template, values] = in_numbered_order(template, values)
  % As in '%2$s %1$d'.
  places = regexp(strrep(template, '%%', ''), '%(\d+)\$', 'tokens');
  if ~isempty(places)
    places = str2double([places{:}]);
    if any(places > numel(values)) || any(template == '*') || ~all(cellfun(@(v) ischar(v) || isscalar(v), values))
      croupier_lacks('numbered conversions with arrays or widths');
    end
    template = regexprep(template, '(?<!%)%\d+\$', '%');
    values = values(places);
  end
end

function kinds = conversions(template)
  % The letter of each conversion, and a star for each width that is an argument.
  found = regexp(strrep(template, '%%', ''), '%[-+ #\d.*]*l?[a-zA-Z]', 'match');
  kinds = regexprep(['', found{:}], '[^*a-km-zA-Z]', '');
end

function [template, values] = with_wide_characters(template, values)
  if ~isempty(strfind(template, '\x'))
    for code = regexp(template, '(?<=\\x)[\da-fA-F]{3,4}', 'match')
      template = strrep(template, ['\x' code{1}], matlab_char(hex2dec(code{1})));
    end
  end
  if ~isempty(strfind(template, '%c')) && numel(conversions(template)) == numel(values)
    for k = find(conversions(template) == 'c' & cellfun('isnumeric', values))
      if all(values{k} == fix(abs(values{k})))
        values{k} = matlab_char(values{k});
      end
    end
    if all(cellfun('isclass', values, 'char') | cellfun('numel', values) == 1)
      template = strrep(template, '%c', '%s');
    end
  end
end
