function map = croupier_map(varargin)
  % containers.Map. Octave's own serves, once the keys are characters.
  inputs = croupier_plain_cells(varargin);
  if nargin > 1 && isstring(varargin{2}) && ~isscalar(varargin{2}) && ~ischar(inputs{1})
    inputs{2} = cellstr(varargin{2});
  end
  map = croupier_keyed(containers.Map(inputs{:}));
end
