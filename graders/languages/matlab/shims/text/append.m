function joined = append(varargin)
  joined = strcat(string(''), varargin{:});
  if all(cellfun('isclass', varargin, 'char'))
    joined = char(joined);
  elseif ~any(cellfun('isclass', varargin, 'string'))
    joined = cellstr(joined);
  end
end
