function joined = cat(along, varargin)
  joined = concatenated(along, varargin);
end
