function matlab_save(name = 'matlab', varargin)
  if ~any(name == '.')
    name = [name '.mat'];
  end
  name = croupier_file(name);
  varargin(strncmp(varargin, '-v', 2) | strcmp(varargin, '-mat')) = [];
  evalin('caller', sprintf('save(''-binary''%s);', sprintf(', ''%s''', strrep(name, '''', ''''''), varargin{:})));
end
