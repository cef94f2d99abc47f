function path = croupier_file(name)
  % The file that Windows would have found, or failing that one of this name in the working folder. Empty if none.
  path = strrep(name, '\', '/');
  [folder, stem, extension] = fileparts(path);
  for place = {folder, '.'}
    present = readdir(merge(isempty(place{1}), '.', place{1}));
    found = present(strcmpi(present, [stem extension]));
    if ~isempty(found)
      path = fullfile(place{1}, found{1});
      return
    end
  end
  path = '';
end
