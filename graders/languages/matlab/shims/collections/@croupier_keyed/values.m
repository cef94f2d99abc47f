function found = values(self, varargin)
  found = values(self.map, varargin{:});
end
