function map = croupier_map(varargin)
  % containers.Map. Octave's own serves, once the keys are characters.
  inputs = croupier_plain_cells(varargin);
  map = croupier_keyed(containers.Map(inputs{:}));
end
