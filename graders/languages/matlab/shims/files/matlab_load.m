function contents = matlab_load(varargin)
  varargin(strncmp(varargin, '-', 1)) = [];
  name = varargin{1};
  path = croupier_file([name '.mat']);
  if ~isfile(path)
    path = croupier_file(name);
  end
  if ~isfile(path) && ~isempty(regexpi(name, '(^|[\\/])dice(\.mat)?$', 'once'))
    croupier_doubt(sprintf('%s is not in the submission, and the kit''s own six images stood in for it', name));
    loaded = struct('Dice', {croupier_own_dice()});
  elseif ~isfile(path)
    croupier_lacks(sprintf('`load` needs %s, which is not in the submission', name));
  elseif holds_objects(path)
    croupier_lacks(sprintf('%s holds strings, tables or objects, or is in the 7.3 format', name));
  else
    loaded = load(path, varargin{2:end});
  end
  if isstruct(loaded)
    for [value, variable] = loaded
      croupier_dice_in([], value);
    end
  end
  if nargout
    contents = loaded;
    return
  elseif ~isstruct(loaded)
    [~, stem] = fileparts(path);
    loaded = struct(stem, loaded);
  end
  for [value, variable] = loaded
    assignin('caller', variable, value);
    for renamed = {['student_' variable], ['matlab_' variable]}
      if exist(renamed{1}, 'file')
        assignin('caller', renamed{1}, value);
      end
    end
  end
end

function answer = holds_objects(path)
  % Such a file gives the place of its objects in bytes 117 to 124.
  stream = fopen(path, 'r');
  header = fread(stream, [1, 128], 'uint8=>char');
  fclose(stream);
  answer = strncmp(header, 'MATLAB 7.3', 10) ...
           || strncmp(header, 'MATLAB', 6) && any(header(117:124) & header(117:124) ~= ' ');
end
