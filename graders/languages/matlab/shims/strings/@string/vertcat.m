function joined = vertcat(varargin)
  joined = concatenated(1, varargin);
end
