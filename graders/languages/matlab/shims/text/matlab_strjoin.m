function joined = matlab_strjoin(texts, varargin)
  joined = strjoin(cellstr(texts)(:)', varargin{:});
end
