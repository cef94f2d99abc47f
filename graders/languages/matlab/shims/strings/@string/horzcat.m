function joined = horzcat(varargin)
  joined = concatenated(2, varargin);
end
