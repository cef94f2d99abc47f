function count = numel(self, varargin)
  % Given indices, Octave is asking how many values an indexing yields.
  count = merge(nargin > 1, 1, prod(size(self)));
end
